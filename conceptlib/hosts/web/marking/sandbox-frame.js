// Runs in the sandbox's frame, and only passes messages on. Its worker inherits the frame's origin and policy.
window.onmessage = ({ data: { source, ...setup }, ports }) => {
  const [port] = ports;
  window.onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  worker.onerror = () => port.postMessage({ fatal: true });
  worker.onmessage = ({ data }) => port.postMessage(data);
  port.onmessage = ({ data }) => worker.postMessage(data);
  worker.postMessage(setup);
};
