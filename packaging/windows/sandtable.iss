; The installer, for Inno Setup 6.3 or later. packaging/downloads.py defines Version, Frozen and Icon.

[Setup]
AppId=org.sandtable.Sandtable
AppName=Sandtable
AppVersion={#Version}
DefaultDirName={autopf}\Sandtable
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\sandtable.exe
Compression=lzma2
SolidCompression=yes
WizardStyle=modern

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An older version's libraries and game list must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Frozen}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Sandtable"; Filename: "{app}\sandtable.exe"
Name: "{autodesktop}\Sandtable"; Filename: "{app}\sandtable.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\.sandtable"; ValueType: string; ValueData: "Sandtable.Game"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\Sandtable.Game"; ValueType: string; ValueData: "Sandtable game"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Sandtable.Game\DefaultIcon"; ValueType: string; ValueData: "{app}\sandtable.exe,0"
Root: HKA; Subkey: "Software\Classes\Sandtable.Game\shell\open\command"; ValueType: string; ValueData: """{app}\sandtable.exe"" --desktop ""%1"""

[Run]
Filename: "{app}\sandtable.exe"; Description: "{cm:LaunchProgram,Sandtable}"; Flags: nowait postinstall skipifsilent
