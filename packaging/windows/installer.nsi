; The Windows installer. installer.py writes GENERATED, which holds the names, the version,
; the translations and the list of files.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 64
AllowSkipFiles off

!include /CHARSET=UTF8 "${GENERATED}"
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${PACKAGE}"
!define CLASSES "Software\Classes"
!define WINDOWS_10_1809 17763

Name "$(NameInASentence)"
BrandingText "$(GameName) ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WIZARD_PICTURE}"
; The stock welcome asks for every other program to be closed, which is not needed.
!define MUI_WELCOMEPAGE_TEXT "$(Description)$\r$\n$\r$\n$_CLICK"
!define MUI_WELCOMEPAGE_TITLE_3LINES
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(ChooseAFolder)"
!define MUI_FINISHPAGE_TITLE_3LINES
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOW_COMMAND}.exe"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; The wizard takes the language of Windows, or else the first of these.
!insertmacro Languages

; A running program's file cannot be opened for writing, nor replaced or removed.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseTheGame)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilGameIsClosed folder
  !insertmacro WaitUntilClosed "${folder}\${WINDOW_COMMAND}.exe"
  !insertmacro WaitUntilClosed "${folder}\${TERMINAL_COMMAND}.exe"
!macroend

!macro TellExplorerOfFileTypes
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Function RequireModernWindows
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} ${WINDOWS_10_1809}
    MessageBox MB_ICONSTOP "$(WindowsIsTooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function RequireWritableFolder
  ClearErrors
  CreateDirectory "$INSTDIR"
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "$(FolderIsReadOnly)" /SD IDOK
    Abort
  ${EndIf}
  Delete "$0"
FunctionEnd

; Only the older version's own uninstaller knows which files it installed.
Function RemoveOlderVersion
  ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\uninstall.exe"
    !insertmacro WaitUntilGameIsClosed "$1"
    ; With _?= it runs in place, so that it can be waited for, but cannot delete itself.
    ExecWait '"$1\uninstall.exe" /S _?=$1'
    Delete "$1\uninstall.exe"
    RMDir "$1"
  ${EndIf}
FunctionEnd

Section Install
  Call RequireModernWindows
  Call RequireWritableFolder
  Call RemoveOlderVersion

  SetOutPath "$INSTDIR"
  File /r "${BUNDLE_FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; Recorded, because the language of Windows may have changed by the time it is removed.
  StrCpy $0 "$SMPROGRAMS\$(GameName).lnk"
  CreateShortcut "$0" "$INSTDIR\${WINDOW_COMMAND}.exe" "" "" 0 SW_SHOWNORMAL "" "$(Summary)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Shortcut "$0"

  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(FileKind)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\${WINDOW_COMMAND}.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\${WINDOW_COMMAND}.exe" "%1"'
  !insertmacro TellExplorerOfFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(GameName)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\${WINDOW_COMMAND}.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Nothing here is recursive: the player may have chosen a folder that holds other things.
Section Uninstall
  !insertmacro WaitUntilGameIsClosed "$INSTDIR"
  !insertmacro RemoveInstalledFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  ; Another program may have taken the extension since.
  ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.${EXTENSION}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  !insertmacro TellExplorerOfFileTypes

  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" Shortcut
  ${If} $0 != ""
    Delete "$0"
  ${EndIf}
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
