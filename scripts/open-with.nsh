; Adds Sheetspeak to "Open with" for spreadsheets, and leaves the program that opens them by default alone.
!macro forEachEnding action
  !insertmacro ${action} csv
  !insertmacro ${action} tsv
  !insertmacro ${action} xlsx
  !insertmacro ${action} xlsm
  !insertmacro ${action} xlsb
  !insertmacro ${action} xls
  !insertmacro ${action} ods
!macroend

!macro offerFor ending
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${ending}\OpenWithProgids" "Sheetspeak.Spreadsheet" ""
!macroend

!macro withdrawFor ending
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${ending}\OpenWithProgids" "Sheetspeak.Spreadsheet"
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\Sheetspeak.Spreadsheet" "" "Spreadsheet"
  WriteRegStr SHELL_CONTEXT "Software\Classes\Sheetspeak.Spreadsheet\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forEachEnding offerFor
!macroend

!macro customUnInstall
  DeleteRegKey SHELL_CONTEXT "Software\Classes\Sheetspeak.Spreadsheet"
  !insertmacro forEachEnding withdrawFor
!macroend
