// Keeps a tap from landing on a control that the person has not had time to see.
//
// A control takes no tap for half a second after it is tapped, after it appears, and after its
// label or its `data-meaning` changes. So the second half of a double tap does nothing, even if
// "Next puzzle" has turned into "Answer" under the finger. This holds for every control on the
// page, except those inside `data-repeats`, such as the board and the arrows.

const SETTLE_MILLISECONDS = 500;
/** A change in one of these shows other controls, or gives a control another effect. */
const ATTRIBUTES = ["hidden", "open", "data-mode", "data-meaning"];

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** @type {WeakMap<Element, string | null>} */
const labels = new WeakMap();

/** @param {Element} element A control, or something that holds controls. */
function settle(element) {
  clearTimeout(timers.get(element));
  element.toggleAttribute("data-settling", true);
  timers.set(element, setTimeout(() => element.removeAttribute("data-settling"), SETTLE_MILLISECONDS));
}

/** @param {Event} event */
function controlOf({ target }) {
  const control = target instanceof Element ? target.closest("button, label") : null;
  return control?.closest("[data-repeats]") ? null : control;
}

/** @param {MutationRecord} change */
function noteChange({ target, attributeName, oldValue }) {
  if (!(target instanceof Element)) return;
  if (attributeName) {
    if (target.getAttribute(attributeName) !== oldValue) settle(target);
  } else if (target instanceof HTMLButtonElement && labels.get(target) !== target.textContent) {
    labels.set(target, target.textContent);
    settle(target);
  }
}

export function guardControls() {
  const changes = { subtree: true, childList: true, attributeFilter: ATTRIBUTES, attributeOldValue: true };
  new MutationObserver((records) => records.forEach(noteChange)).observe(document.body, changes);

  // The style sheet keeps a finger off a settling control. This also stops a keyboard or a screen reader.
  /** @param {Event} event */
  const guard = (event) => {
    const control = controlOf(event);
    if (control?.closest("[data-settling]")) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control instanceof HTMLButtonElement) settle(control);
  };
  addEventListener("click", guard, { capture: true });
  // A held Enter would press a button again and again.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && controlOf(event)) event.preventDefault();
  });
}
