// Runs in the sandbox's frame, and only passes messages on. Its worker inherits the frame's origin and policy.
window.onmessage = ({ data: { source, ...setup }, ports }) => {
  const [port] = ports;
  window.onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  worker.onerror = () => port.postMessage({ fatal: true });
  port.onmessage = ({ data: request }) => {
    // One reply to a request, so that a student's code cannot flood the page.
    worker.addEventListener("message", ({ data }) => port.postMessage(data), { once: true });
    worker.postMessage(request);
  };
  worker.postMessage(setup);
};
