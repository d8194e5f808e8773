// Healthy levels as a student sees them, on a line or in the plane, and the means to draw a range or a rectangle.
import { captioned } from "./form-parts.js";
import { element, setText } from "../common/dom.js";

const clamped = (level) => Math.min(100, Math.max(0, Math.round(level)));

/** Everything is placed by percentages, which are the levels themselves. */
export function levelsPicture(examples, probe) {
  const plane = Array.isArray(examples[0]);
  const spot = (className, level, ...words) => {
    const [x, y] = Array.isArray(level) ? level : [level, 50];
    return element("span", { class: className, style: `left: ${x}%; bottom: ${y}%` }, ...words);
  };
  const ticks = [0, 25, 50, 75, 100].flatMap((level) => [
    spot("cl-tick-across", [level, 0], level),
    ...(plane ? [spot("cl-tick-up", [0, level], level)] : []),
  ]);
  const listed = examples.map((level) => (plane ? `(${level.join(", ")})` : level)).join(", ");
  const about = {
    class: `cl-levels ${plane ? "cl-plane" : "cl-line"}`,
    role: "img",
    "aria-label": `Healthy levels: ${listed}`,
  };
  const marks = [
    ...examples.map((level) => spot("cl-example", level)),
    ...(probe === undefined ? [] : [spot("cl-asked", probe)]),
  ];
  return { plane, element: element("div", about, ...ticks, ...marks) };
}

/** The edges are left and right, and in the plane then bottom and top. */
export function drawingPad({ examples, probes }, drawn, answer) {
  const { plane, element: picture } = levelsPicture(examples);
  const along = (axis) => examples.map((level) => (plane ? level[axis] : level));
  const tight = probes.map((_, at) => (at % 2 ? Math.max : Math.min)(...along(at >> 1)));
  const box = element("span", { class: "cl-drawn", hidden: "" });
  const hint = element("p", { class: "cl-warning", role: "status" });
  let edges = drawn;
  const sliders = probes.map((_, at) => {
    const slider = element("input", { type: "range", min: 0, max: 100, value: tight[at] });
    // An edge pushes the one opposite before it.
    const moved = (level, place) => (place === (at ^ 1) ? (at % 2 ? Math.min : Math.max)(level, +slider.value) : level);
    slider.addEventListener("input", () => draw((edges ?? tight).map(moved).with(at, +slider.value)));
    return slider;
  });
  function draw(given, keep = true) {
    edges = given;
    const [left, right, bottom = 0, top = 100] = edges;
    box.hidden = false;
    box.style.inset = `${100 - top}% ${100 - right}% ${bottom}% ${left}%`;
    sliders.forEach((slider, at) => (slider.value = edges[at]));
    const misses = edges.some((level, at) => (at % 2 ? level < tight[at] : level > tight[at]));
    setText(hint, misses ? "That leaves out a level that is known to be healthy." : "");
    if (keep) answer(edges);
  }
  const levelsAt = ({ clientX, clientY }) => {
    const { left, bottom, width, height } = picture.getBoundingClientRect();
    return [(100 * (clientX - left)) / width, (100 * (bottom - clientY)) / height].map(clamped);
  };
  let from;
  picture.addEventListener("pointerdown", (event) => {
    from = levelsAt(event);
    picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => {
    const to = levelsAt(event);
    // A tap, which always slips a little, does not wipe out a drawing.
    if (!picture.hasPointerCapture(event.pointerId) || Math.hypot(to[0] - from[0], to[1] - from[1]) < 2) return;
    draw(probes.map((_, at) => (at % 2 ? Math.max : Math.min)(from[at >> 1], to[at >> 1])));
  });
  picture.classList.add("cl-pad");
  picture.prepend(box);
  if (drawn) draw(drawn, false);
  const controls = sliders.map((slider, at) =>
    captioned(`${probes[at][0].toUpperCase()}${probes[at].slice(1)} edge`, slider),
  );
  return [picture, element("div", { class: "cl-row cl-edges" }, ...controls), hint];
}
