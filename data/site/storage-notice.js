// A notice over the whole page, for what must be said when the game itself cannot say it.

/**
 * `pressed` settles when its one button is pressed. Esc does not close it.
 * @param {string} title
 * @param {string} text
 * @param {string} answer
 */
export function showNotice(title, text, answer) {
  const dialog = styled("dialog", "", {
    boxSizing: "border-box",
    width: "min(28rem, 100vw - 2rem)",
    padding: "1.25rem",
    border: "2px solid #444c6e",
    background: "#212639",
    color: "#f1eee4",
    boxShadow: "0 0 0 100vmax rgb(15 17 28 / 88%)",
    font: "16px/1.45 system-ui, sans-serif",
    textAlign: "center",
  });
  const button = styled("button", answer, {
    minWidth: "10rem",
    minHeight: "44px",
    border: "0",
    background: "#ffcb47",
    color: "#1b1626",
    font: "bold 16px system-ui, sans-serif",
    cursor: "pointer",
  });
  dialog.append(
    styled("h2", title, { margin: "0", fontSize: "20px" }),
    styled("p", text, { margin: "0.75rem 0 1rem" }),
    button,
  );
  dialog.ariaLabel = title;
  // The game listens for keys on the whole page.
  for (const type of ["keydown", "keyup"])
    dialog.addEventListener(type, (e) => e.stopPropagation());
  dialog.addEventListener("close", () => dialog.isConnected && dialog.showModal());
  document.body.append(dialog);
  dialog.showModal();
  const close = () => {
    dialog.close();
    dialog.remove();
  };
  /** @type {Promise<void>} */
  const pressed = new Promise((resolve) => button.addEventListener("click", () => resolve()));
  return { pressed: pressed.then(close), close };
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} text
 * @param {Partial<CSSStyleDeclaration>} style
 */
function styled(tag, text, style) {
  const element = document.createElement(tag);
  element.textContent = text;
  Object.assign(element.style, style);
  return element;
}
