// The elements that tell the game's story: `<story-log>`, `<story-summary>` and `<story-final>`.

export { StoryLog } from "./log.js";
export { StorySummary } from "./summary.js";
export { finalActions, StoryFinal } from "./final.js";
