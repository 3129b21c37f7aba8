import { render } from "preact";
import { takeOver } from "./state/handover";
import { attempt } from "./state/notices";
import { startOutbox } from "./state/outbox";
import { startSerial } from "./state/serial";
import { App } from "./views/App";
import { listenForFiles } from "./views/dropping";
import { listenForKeys } from "./views/keys";

render(<App />, document.body);
listenForKeys();
listenForFiles();
await attempt("원고를 읽지 못했습니다.", () => startOutbox().then(takeOver).then(startSerial));
