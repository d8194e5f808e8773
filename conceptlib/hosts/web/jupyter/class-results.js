// The class's picture in Jupyter.
import { ClassStage } from "../classroom/class-stage.js";

export default {
  render({ model, el }) {
    const picture = new ClassStage(el, (chosen) => model.send(chosen));
    const draw = () => picture.show(JSON.parse(model.get("report")));
    model.on("change:report", draw);
    // Keys pressed in the picture are not JupyterLab's shortcuts.
    el.addEventListener("focusin", () => el.closest(".explorer").setAttribute("data-lm-suppress-shortcuts", true));
    draw();
  },
};
