// Opening a personal link. It asks first, since the browser may be somebody else's.

import { visit } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { isolate, t, tn } from "../lib/i18n.js";
import { changePlayer, myGames, takeFragment } from "../lib/player.js";
import { request } from "../lib/transport.js";
import { ask } from "../widgets/form.js";
import { shownLink } from "../widgets/link.js";
import { keepName } from "../widgets/names.js";
import { toast } from "../widgets/notice.js";
import { personalPath } from "../widgets/personal-link.js";

const KEY_LENGTH = 43;

/** @param {() => Promise<void>} switched */
export async function offerSwitch(switched) {
  const key = takeFragment("player");
  if (key === null) return;
  if (key.length !== KEY_LENGTH) throw new Error(t("This personal link is not complete. Copy all of it."));
  /** @type {{ same: boolean, name: string | null, games: number }} */
  const { same, name, games } = await request("/ui/me/link/preview", { body: { key } });
  if (same) return toast(t("This browser is yours already."));
  const own = (await myGames()).length;
  const fields = [
    h(
      "p",
      null,
      games
        ? tn(
          "The player of this link has {n} game on this server.",
          "The player of this link has {n} games on this server.",
          games,
        )
        : t("The player of this link has no games on this server."),
      " ",
      t("Go on only if the link is your own."),
    ),
    own > 0 && [
      h(
        "p",
        { class: "advice" },
        tn(
          "This browser is now another player's, with {n} game. It stays theirs: keep this link to get back to it.",
          "This browser is now another player's, with {n} games. They stay theirs: keep this link to get back to them.",
          own,
        ),
      ),
      shownLink(await personalPath(), { plain: true }),
    ],
  ];
  const title = name ? t("Play here as {name}?", { name: isolate(name) }) : t("Play here as this player?");
  ask(title, fields, t("Switch player"), async () => {
    await changePlayer(key);
    if (name) keepName(name);
    await switched();
    visit("/");
  });
}
