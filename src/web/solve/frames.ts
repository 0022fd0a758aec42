// The frames that learners' programs run in. One has no origin, so neither the page nor its stores are in its reach.
import { transfer } from "comlink";
import type { Frames } from "../../judge/browser/sandbox.js";
import { frameDocument, sandboxScript } from "./site-data.js";

const open = new Map<number, HTMLIFrameElement>();
let count = 0;

export const frames: Frames = {
  async open() {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = frameDocument;
    const id = count++;
    open.set(id, frame);
    await new Promise((resolve) => {
      frame.onload = resolve;
      document.body.append(frame);
    });
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(sandboxScript, "*", [port2]);
    return transfer({ id, port: port1 }, [port1]);
  },
  async close(id) {
    open.get(id)?.remove();
    open.delete(id);
  },
};
