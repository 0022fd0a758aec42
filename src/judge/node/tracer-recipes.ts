// Turns a language's recipe into one that builds a program with its tracer.
import type { Dialect } from "../../syntax/tree.js";
import JAVASCRIPT_TRACER from "../tracers/node-tracer.js";
import JAVA_TRACER from "../tracers/Trace.java";
import NATIVE_TRACER from "../tracers/tracer.cpp";
import PYTHON_TRACER from "../tracers/tracer.py";
import NATIVE_HEADER from "../tracers/tracer-header.inc";
import type { Adapter } from "./build.js";

/** The tracer is made of templates, so C is built as C++, with what C allows let through. */
const native: Adapter = ({ files, compile: [, standard, ...flags], launch }) => ({
  files: { ...files, "gridglow-tracer.h": NATIVE_HEADER, "gridglow-tracer.cpp": NATIVE_TRACER },
  compile: [
    "g++",
    standard.includes("++") ? standard : "-std=gnu++14",
    ...["-w", "-fpermissive", "-x", "c++", "gridglow-tracer.cpp"],
    ...flags,
    ...["-O0", "-Wno-narrowing"],
  ],
  launch,
});

const java: Adapter = ({ files, compile, launch }) => ({
  files: { ...files, "gridglow/Trace.java": JAVA_TRACER },
  compile: [...compile, "-nowarn", "-XDstringConcat=inline", "gridglow/Trace.java"],
  launch,
});

const javascript: Adapter = ({ files, compile, launch }, at) => ({
  files: { ...files, "gridglow-tracer.cjs": JAVASCRIPT_TRACER },
  compile,
  launch: { ...launch, command: launch.command.toSpliced(1, 0, "--require", at("gridglow-tracer.cjs")) },
});

const python: Adapter = ({ files, compile, launch }, at) => ({
  files: { ...files, "gridglow_tracer.py": PYTHON_TRACER },
  compile,
  launch: { ...launch, command: [...launch.command.slice(0, 3), at("gridglow_tracer.py")] },
});

export const WITH_TRACER: Record<Dialect, Adapter> = { c: native, cpp: native, java, javascript, python };
