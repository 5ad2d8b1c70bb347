// The settings page: the form, and the backup below it.

import { byId } from "../dom.js";
import { onNews } from "../files.js";
import { speak } from "../language.js";
import { running, uncover } from "../loading.js";
import * as backup from "./backup.js";
import * as form from "./form.js";

await speak(form.build);
await running;
await form.build();
backup.start(form.startAgain);
onNews((news) => news === "player" || form.check());
uncover();
// The form has pushed it down since the browser went there.
if (location.hash === "#backup") byId("backup").scrollIntoView();
