// A control that a change removes would drop the focus, and send a keyboard or a screen reader back to the page's top.

/** No text field, which would bring up a phone's keyboard. */
const HEIRS = "button, select, summary, [type=radio]:checked";

export function keepFocus(root: HTMLElement): void {
  let focused: HTMLElement | undefined;
  let following: HTMLElement[] = [];
  root.addEventListener("focusin", ({ target }) => {
    const control = target as HTMLElement;
    focused = control;
    following = [...root.querySelectorAll<HTMLElement>(HEIRS)].filter(
      (other) => control.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
  });
  // A key that is held down must not go on to press the next button, which may pay.
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body || !document.hasFocus()) return;
    // A list can take the place of a text field, under the same id.
    const heir =
      document.getElementById(focused.id) ??
      following.find(({ isConnected }) => isConnected) ??
      root.querySelector("h1");
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
