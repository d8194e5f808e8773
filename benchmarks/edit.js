// From the next Ctrl+Enter: the milliseconds that the cells took, and those until the widget's new frame was painted.
([place, id]) => {
  const widget = document.getElementById(id);
  const post = Worker.prototype.postMessage;
  let [pressed, cells] = [0, 0];
  document.addEventListener("keydown", ({ key, timeStamp }) => key === "Enter" && (pressed = timeStamp), true);
  const result = new Promise((resolve) => {
    Worker.prototype.postMessage = function (message) {
      const request = JSON.parse(message.request ?? "{}");
      const answered = ({ data }) => {
        if (data.id !== message.id) return;
        this.removeEventListener("message", answered);
        if (request.kind === "cell" && request.published.length <= place + 1) cells += JSON.parse(data.reply).took;
        if (request.id !== id) return;
        Worker.prototype.postMessage = post;
        widget.scrollIntoView({ block: "nearest", behavior: "instant" });
        requestAnimationFrame(() => setTimeout(() => resolve([cells, performance.now() - pressed])));
      };
      this.addEventListener("message", answered);
      post.call(this, message);
    };
  });
  return { result };
};
