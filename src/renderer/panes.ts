const paneSelector = 'aside, nav, footer, main, main :is(form, section[aria-label], [role=region])'
const controlSelector = 'button, input, select, textarea, summary, [contenteditable=true], [tabindex]'

const paneOf = (element: Element) => element.closest(paneSelector)

/** Moves the focus to the next part of the window, past all the controls that Tab would stop at. A result is entered at its figures. */
export function focusNextPane(): void {
  const controls = [...document.querySelectorAll<HTMLElement>(controlSelector)].filter(
    (control) =>
      !control.matches(':disabled, [tabindex="-1"], [inert] *') && control.checkVisibility() && paneOf(control),
  )
  const panes = [...Map.groupBy(controls, paneOf)]
  const current = panes.findIndex(([pane]) => pane === paneOf(document.activeElement!))
  const [, next] = panes[(current + 1) % panes.length]!
  const target = next.find((control) => control.matches('[role=grid], :has(> output)')) ?? next[0]!
  target.focus()
}
