export function chooseFromMenu(app, id) {
  return app.electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id)
}

export function isEnabled(app, id) {
  return app.electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).enabled, id)
}

/** Presses keys as the system would send them. Playwright's own key presses never reach the menus. */
export function pressShortcut(app, keyCode, modifiers = ['control']) {
  return app.electron.evaluate(
    ({ BrowserWindow }, keys) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, ...keys })
    },
    { keyCode, modifiers },
  )
}
