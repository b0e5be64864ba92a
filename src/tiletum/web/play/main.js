// The table's page: the table itself, with the coach and all that playing online needs.

import { startTable } from "../table/table.js";
import "../learn/learn.js";
import "../online/online.js";
import { loadLanguage } from "../lib/language.js";

await loadLanguage();
await startTable();
