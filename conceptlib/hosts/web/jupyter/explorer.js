// The Jupyter host's picture. One change is with the kernel at a time, and later ones merge while they wait.
import { markCurrent, matches, same } from "../common/dom.js";
import { Stage } from "../explorer/stage.js";

function pythonLiteral(value) {
  if (typeof value === "boolean") return value ? "True" : "False";
  return JSON.stringify(value);
}

function render({ model, el }) {
  const setting = JSON.parse(model.get("setting"));
  let [known, sent, waiting] = [setting.start, null, null];
  const flush = () => {
    if (sent || !waiting) return;
    [sent, waiting] = [waiting, null];
    model.send(sent);
  };
  /** @type {Host} */
  const host = {
    setting,
    values: () => ({ ...known, ...sent, ...waiting }),
    set(changes) {
      waiting = { ...waiting, ...changes };
      flush();
    },
    usePreset: (index) => host.set(setting.presets[index]?.values ?? setting.start),
    sharing: {
      caption: "Copy as code",
      text() {
        const { name, id, plain, defaults, constants } = setting;
        const changed = Object.entries(host.values()).filter(([key, value]) => plain || !same(value, defaults[key]));
        const values = changed.map(([key, value]) => `${key}=${pythonLiteral(value)}`);
        if (plain) return `${name}(${values.join(", ")})`;
        return `cl.show(${[name, `id="${id}"`, ...constants.map((key) => `${key}=${key}`), ...values].join(", ")})`;
      },
    },
  };
  const stage = new Stage(el, host);
  let frame;
  // Done from the kernel, this would cost a message for each button, and messages are what limits a drag.
  const markPreset = () => {
    const buttons = el.closest(".explorer")?.querySelectorAll(".cl-presets > :not(:last-child)") ?? [];
    markCurrent(buttons, (index) => matches(setting.presets[index].values, frame.values));
  };
  const draw = () => {
    frame = JSON.parse(model.get("frame"));
    known = { ...known, ...frame.values };
    stage.show(frame);
    markPreset();
  };
  model.on("change:frame", draw);
  model.on("msg:custom", () => {
    sent = null;
    flush();
  });
  // Keys pressed in an explorer are not JupyterLab's shortcuts.
  el.addEventListener("focusin", () => el.closest(".explorer").setAttribute("data-lm-suppress-shortcuts", true));
  draw();
  new ResizeObserver(markPreset).observe(el); // The picture joins its buttons only after this returns.
}

export default { render };
