// Moves a control at every animation frame for a while, and counts the frames in which the picture changed.
// It drags a point if there is one, else a slider, else it flips a control, types numbers, clicks on the picture or
// repeats a list's first item.
async ([root, milliseconds, largest = 100]) => {
  await new Promise((resolve) => setTimeout(resolve, 250)); // The last run's picture must not pass for this one's.
  const nextFrame = () => new Promise(requestAnimationFrame);
  const fire = (target, type, [across, down]) => {
    const box = target.getBoundingClientRect();
    const place = { clientX: box.left + across * box.width, clientY: box.top + down * box.height };
    target.dispatchEvent(new PointerEvent(type, { ...place, pointerId: 1, pointerType: "mouse", bubbles: true }));
  };
  const wave = (step) => Math.abs(((step / 40) % 2) - 1);
  const announce = (input) => {
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const find = (selector) => root.querySelector(selector);
  const [place, pick] = [find('[data-kind="place"]'), find('[data-kind="pick"]')];
  const [range, slider, box, menu] = ['[type="range"]', ".noUi-target", '[type="checkbox"]', "select"].map(find);
  const numbers = pick && [find('[type="text"]')].find((input) => /^[\d, ]*$/.test(input?.value));
  let move;
  let stops = place ? Infinity : 2;
  if (place) {
    const point =
      place.parentElement.querySelector(".cl-ring") ?? [...place.parentElement.querySelectorAll("circle")].at(-1);
    const share = (name) => parseFloat(point.getAttribute(name)) / 100;
    fire(place, "pointerdown", point ? [share("cx"), share("cy")] : [0.73, 0.31]);
    move = (step) => fire(place, "pointermove", [0.6 + 0.3 * wave(step), 0.31]);
  } else if (range) {
    stops = Math.round((range.max - range.min) / range.step);
    move = (step) => {
      range.value = Number(range.min) + (1 + (step % stops)) * range.step;
      announce(range);
    };
  } else if (slider) {
    const { range: ends, step: size } = slider.noUiSlider.options;
    stops = Math.round((ends.max - ends.min) / size);
    move = (step) => slider.noUiSlider.set(ends.min + (1 + (step % stops)) * size);
  } else if (box) move = () => box.click();
  else if (menu) {
    move = (step) => {
      menu.selectedIndex = step % menu.length;
      announce(menu);
    };
  } else if (numbers) {
    const given = (numbers.dataset.given ??= numbers.value);
    stops = largest;
    move = (step) => {
      numbers.value = `${given} ${1 + (step % stops)}`;
      announce(numbers);
    };
  } else if (pick) move = () => fire(pick, "click", [0.35, 0.1]);
  else {
    const list = find('[type="text"]');
    const given = (list.dataset.given ??= list.value);
    move = (step) => {
      list.value = step % 2 ? given : `${given}, ${given.split(",")[0]}`;
      announce(list);
    };
  }

  let [frames, changed, moved, patience] = [0, false, false, 0];
  root.step ??= 0; // A run goes on from the last, or its first move could be to where the control already is.
  // Among a few stops, moves that merge while they wait can cancel out, so each waits for the last one's picture.
  const advance = () => {
    if (moved || (stops <= 4 && patience > 0)) return;
    [moved, patience] = [true, 20];
    move(root.step++);
  };
  const watcher = new MutationObserver((records) => {
    const drawn = records.some(({ target, addedNodes }) =>
      [target, ...addedNodes].some(
        (node) => node.matches?.('svg[role="img"], img') || (addedNodes.length && node.querySelector?.("img")),
      ),
    );
    if (!drawn) return;
    [changed, patience] = [true, 0];
    advance();
  });
  watcher.observe(root, { subtree: true, childList: true, attributeFilter: ["aria-label", "src"] });
  const start = performance.now();
  while (performance.now() - start < milliseconds) {
    advance();
    await nextFrame();
    frames += changed;
    [changed, moved] = [false, false];
    patience--;
  }
  watcher.disconnect();
  if (place) fire(place, "pointerup", [0.6, 0.31]);
  return (1000 * frames) / (performance.now() - start);
};
