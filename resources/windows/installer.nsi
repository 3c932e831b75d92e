; The installer. It needs no administrator: one is only asked whether to install for all users.
; scripts/build-windows gives it VERSION, TREE (the files), REMOVALS, ICON and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
Name "Flag Day"
OutFile "${OUTPUT}"

; The key and the uninstaller's name are those of every release, so a new one replaces the old.
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Flag Day"
!define MULTIUSER_EXECUTIONLEVEL Highest
!define MULTIUSER_MUI
!define MULTIUSER_USE_PROGRAMFILES64
!define MULTIUSER_INSTALLMODE_COMMANDLINE
!define MULTIUSER_INSTALLMODE_INSTDIR "Flag Day"
!define MULTIUSER_INSTALLMODE_DEFAULT_REGISTRY_KEY "${UNINSTALL_KEY}"
!define MULTIUSER_INSTALLMODE_DEFAULT_REGISTRY_VALUENAME UninstallString
!define MULTIUSER_INSTALLMODE_INSTDIR_REGISTRY_KEY "${UNINSTALL_KEY}"
!define MULTIUSER_INSTALLMODE_INSTDIR_REGISTRY_VALUENAME InstallLocation
!include MultiUser.nsh
!include MUI2.nsh

!define MUI_ICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\flagday.exe"
!insertmacro MULTIUSER_PAGE_INSTALLMODE
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program can be neither replaced nor deleted.
!macro deleteProgram
    ${Do}
        Delete "$INSTDIR\flagday.exe"
        ${IfNot} ${FileExists} "$INSTDIR\flagday.exe"
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Flag Day is open. Close it, and choose Retry." /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Function .onInit
    ; Choosing the mode would forget a folder that was given with /D.
    StrCpy $R9 $INSTDIR
    !insertmacro MULTIUSER_INIT
    ${If} $R9 != ""
        StrCpy $INSTDIR $R9
    ${EndIf}
FunctionEnd

Function un.onInit
    StrCpy $R9 $INSTDIR
    !insertmacro MULTIUSER_UNINIT
    StrCpy $INSTDIR $R9
FunctionEnd

Section
    !insertmacro deleteProgram
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"

    CreateDirectory "$SMPROGRAMS\Flag Day"
    CreateShortCut "$SMPROGRAMS\Flag Day\Flag Day.lnk" "$INSTDIR\flagday.exe"
    CreateShortCut "$SMPROGRAMS\Flag Day\Flag Day with one switch.lnk" "$INSTDIR\flagday.exe" "--one-switch"
    CreateShortCut "$SMPROGRAMS\Flag Day\Flag Day manual.lnk" "$INSTDIR\manual\README.html"

    WriteRegStr SHCTX "Software\Classes\.flagday" "" "FlagDay.Board"
    WriteRegStr SHCTX "Software\Classes\FlagDay.Board" "" "Flag Day board"
    WriteRegStr SHCTX "Software\Classes\FlagDay.Board\DefaultIcon" "" "$INSTDIR\flagday.exe"
    WriteRegStr SHCTX "Software\Classes\FlagDay.Board\shell\open\command" "" '"$INSTDIR\flagday.exe" "%1"'

    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayName "Flag Day"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\flagday.exe"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" Publisher "The Flag Day developers"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe" /$MultiUser.InstallMode'
SectionEnd

; It removes only what was installed, since the folder may hold other things too.
Section Uninstall
    !insertmacro deleteProgram
    !include "${REMOVALS}"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Flag Day\*.lnk"
    RMDir "$SMPROGRAMS\Flag Day"
    DeleteRegKey SHCTX "Software\Classes\.flagday"
    DeleteRegKey SHCTX "Software\Classes\FlagDay.Board"
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
SectionEnd
