// All that a sandbox's frame does: it starts the worker, which takes on the frame's policy, and hands it the judge's port.
window.onmessage = ({ source, data, ports }: MessageEvent<string>): void => {
  if (source !== window.parent) return;
  new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" }))).postMessage("", [...ports]);
};
