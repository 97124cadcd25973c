import { onChoice } from "./choices";
import { onLine } from "./composer";
import { followConnection, look, retry, say } from "./conversation";
import { playNotesOnRequest } from "./sound";
import { onRetry, showStatus } from "./status";

onLine(say);
onChoice(({ send, label }) => say(send, label));
onRetry(retry);
playNotesOnRequest(() => showStatus("The notes could not be played."));
followConnection();
look();
