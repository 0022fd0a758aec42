import { allowance } from "../../allowance.js";
import type { Toolchain } from "./toolchain.js";

/** No network, no servers left running, and no need for the system's ICU library. */
export const DOTNET_SETTINGS = {
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_NOLOGO: "1",
  DOTNET_EnableDiagnostics: "0",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "0",
};

function project(major: number, hasUsings: boolean): string {
  const properties = {
    OutputType: "Exe",
    TargetFramework: `net${major}.0`,
    ImplicitUsings: hasUsings,
    AllowUnsafeBlocks: true,
    UseAppHost: false,
    UseSharedCompilation: false,
    NuGetAudit: false,
    DefineConstants: "ONLINE_JUDGE;BOJ",
  };
  const elements = Object.entries(properties).map(([name, value]) => `<${name}>${value}</${name}>`);
  return `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${elements.join("")}</PropertyGroup></Project>`;
}

/** By the .NET SDK, as on the judge, or else by Mono. */
export const CSHARP: Toolchain = {
  name: "C#",
  ids: ["c#", "csharp", "dotnet", "mono"],
  extensions: [".cs"],
  install: {
    win32: "winget install Microsoft.DotNet.SDK.8",
    darwin: "brew install --cask dotnet-sdk",
    linux: "sudo apt install dotnet-sdk-8.0 (Debian: mono-mcs)",
  },
  limits: allowance([2, 1], [2, 16]),
  probe: "class Probe { static void Main() { System.Console.Write(1); } }",
  async recipes({ text }, { at, ask }) {
    const major = Number.parseInt((await ask(["dotnet", "--version"])) ?? "", 10);
    if (Number.isNaN(major)) {
      const compile = [
        "mcs",
        "-optimize+",
        "-unsafe",
        "-define:ONLINE_JUDGE;BOJ",
        "-r:System.Numerics",
        "-out:main.exe",
        "main.cs",
      ];
      return [{ files: { "main.cs": text }, compile, launch: { command: ["mono", at("main.exe")] } }];
    }
    // Newer programs count on implicit usings, and an older one may have a name that clashes with them.
    return [true, false].map((hasUsings) => ({
      files: { "main.cs": text, "main.csproj": project(major, hasUsings) },
      compile: [
        "dotnet",
        "build",
        "-c",
        "Release",
        "-o",
        "out",
        "--source",
        ".",
        "-nodeReuse:false",
        "-v",
        "quiet",
        "-clp:ErrorsOnly;NoSummary",
      ],
      launch: { command: ["dotnet", at("out/main.dll")], env: DOTNET_SETTINGS },
    }));
  },
};
