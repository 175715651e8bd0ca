; The installer. It needs no administrator, because it writes only to the user's own folders and
; registry. installer/windows/build defines VERSION, ICON, TREE, REMOVALS and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define EDITOR "$INSTDIR\kinesprite.exe"
!define SHORTCUT "$SMPROGRAMS\Kinesprite.lnk"
!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kinesprite"

Name "Kinesprite"
BrandingText "Kinesprite ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Kinesprite"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Kinesprite"
VIAddVersionKey FileDescription "Kinesprite's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Kinesprite project"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Kinesprite will be removed. Your projects and preferences stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Both programs load this library, and Windows lets nobody write to it meanwhile.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Please close Kinesprite first." /SD IDCANCEL IDCANCEL`
            Abort "Kinesprite is still running."
        ${EndIf}
    ${Loop}
!macroend

!macro AddFileType EXTENSION TYPE DESCRIPTION
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "${TYPE}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${EDITOR}" "%1"'
!macroend

; Another program may have taken the extension over.
!macro RemoveFileType EXTENSION TYPE
    ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegKey HKCU "${CLASSES}\${EXTENSION}"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
!macroend

; Saving a sample here would lose the work at the next update, so the editor asks for another place.
Function ProtectSample
    SetFileAttributes "$R9" READONLY
    Push ""
FunctionEnd

Section Install
    !insertmacro WaitUntilClosed
    ; An older version takes its own files away.
    ${If} ${FileExists} "${EDITOR}"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    ${Locate} "$INSTDIR\samples" "/L=F /M=*.kinesprite" ProtectSample
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; The editor's first file dialog opens in the folder that it starts in.
    StrCpy $OUTDIR "$DOCUMENTS"
    CreateShortcut "${SHORTCUT}" "${EDITOR}"
    !insertmacro AddFileType .kinesprite Kinesprite.Project "Kinesprite project"
    !insertmacro AddFileType .kspack Kinesprite.Pack "Kinesprite pack"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Kinesprite"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR},0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Kinesprite project"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    ; Only what was installed goes, in case the user has saved work here.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    Delete "${SHORTCUT}"
    !insertmacro RemoveFileType .kinesprite Kinesprite.Project
    !insertmacro RemoveFileType .kspack Kinesprite.Pack
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
