const paneSelector = 'aside, nav[aria-label=Views], main form, main section[aria-label], .app > footer'
const controlSelector = ':is(button, input, select, textarea, summary, [contenteditable=true], [tabindex])'

function firstControl(pane: Element): HTMLElement | undefined {
  return [...pane.querySelectorAll<HTMLElement>(controlSelector)].find(
    (control) => control.tabIndex >= 0 && !control.matches(':disabled') && control.checkVisibility(),
  )
}

/** Moves the focus to the next part of the window, past all the controls that Tab would stop at. */
export function focusNextPane(): void {
  const outermost = [...document.querySelectorAll(paneSelector)].filter(
    (pane) => !pane.parentElement!.closest(paneSelector) && firstControl(pane),
  )
  const current = outermost.findIndex((pane) => pane.contains(document.activeElement))
  firstControl(outermost[(current + 1) % outermost.length]!)!.focus()
}
