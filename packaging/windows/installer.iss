; Inno Setup's recipe, run by freeze.py. It installs for one user, so it needs no administrator.
[Setup]
AppId=ReadLevel
AppName=ReadLevel
AppVersion={#Version}
DefaultDirName={autopf}\ReadLevel
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=commandline
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
DisableProgramGroupPage=yes
UninstallDisplayIcon={app}\ReadLevel.exe
WizardStyle=modern

[InstallDelete]
; An older release's libraries must not mix with the new ones.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\..\dist\ReadLevel\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\ReadLevel"; Filename: "{app}\ReadLevel.exe"

[Run]
Filename: "{app}\ReadLevel.exe"; Description: "Open ReadLevel"; Flags: postinstall nowait skipifsilent
