// Colours. A library defines its own source language, so these go by the look of a line and not by a grammar.

import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

type Token = string | null;

const NUMBER = /^(?:0x[\da-f_]+|0b[01_]+|\d[\d_]*(?:\.\d+)?(?:e[+-]?\d+)?)\b/i;
const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`)/;
const words = (list: string): Set<string> => new Set(list.split(/\s+/));
const startsLine = (stream: StringStream): boolean => stream.string.search(/\S/) === stream.start;

function plainCharacter(stream: StringStream): Token {
  stream.next();
  return null;
}

const LIBRARY_STATEMENTS = words(`function define helper private alias type registers subset form tile rewrite on
  peephole name version description extension toolchain import package comments preprocess syntax pass_through
  output_comment output_file file_template machine preserve reserve convention routines context arg bare priority
  block_closer block_sections block_dedent block_open block_verbatim base pattern options before write template jinja
  expand emit set append prepend merge delete let else error warning print end pass extend skip note`);
const LIBRARY_WORDS = words("if for in do and or not cost tied clobbers temps early labels same capture literal");

interface LibraryState {
  /** The quotes of the open strings, and a `}` for each open hole or brace in them. */
  closers: string[];
  /** The indent of the line that opened a block of raw text. */
  rawFrom: number | null;
}

function inString(stream: StringStream, closers: string[], closer: string): Token {
  if (stream.match("${")) closers.push("}");
  else if (stream.eat(closer)) closers.pop();
  else if (stream.match(/^\\.?/)) return "escape";
  else stream.next();
  // Only backticks go on over the end of a line.
  if (stream.eol() && /["']/.test(closers.at(-1) ?? "")) closers.pop();
  return stream.current() === "${" ? "escape" : "string";
}

function libraryToken(stream: StringStream, state: LibraryState): Token {
  const [{ closers }, closer] = [state, state.closers.at(-1)];
  if (state.rawFrom !== null && stream.sol() && /^\s*end\s*$/.test(stream.string)) {
    if (stream.indentation() <= state.rawFrom) state.rawFrom = null;
  }
  if (state.rawFrom !== null) {
    if (stream.match(/^(?:\$\{[^}]*\}|\{\{.*?\}\}|\{%.*?%\})/)) return null;
    stream.next();
    return "string";
  }
  if (closer !== undefined && closer !== "}") return inString(stream, closers, closer);
  if (stream.match(/^["'`]/)) {
    closers.push(stream.current());
    return "string";
  }
  if (closer && stream.eat("}")) return closers.pop() && closers.at(-1) !== "}" ? "escape" : null;
  if (closer && stream.eat("{")) closers.push("}");
  else if (!closer && stream.match(/^#.*/)) return "comment";
  else if (stream.match(NUMBER)) return "number";
  else if (stream.match(/^[\w.]+/)) return libraryWord(stream, state);
  else stream.next();
  return null;
}

function libraryWord(stream: StringStream, state: LibraryState): Token {
  if (/^\s*(?:template|jinja)\s*$/.test(stream.string)) state.rawFrom = stream.indentation();
  if (stream.peek() === "(") return "labelName";
  const word = stream.current();
  return LIBRARY_WORDS.has(word) || (startsLine(stream) && LIBRARY_STATEMENTS.has(word)) ? "keyword" : null;
}

const library = StreamLanguage.define<LibraryState>({
  startState: () => ({ closers: [], rawFrom: null }),
  copyState: (state) => ({ ...state, closers: [...state.closers] }),
  token: libraryToken,
  languageData: { commentTokens: { line: "#" } },
});

const SOURCE_WORDS = words(`asm attribute break call case const continue data define elif else end export extern for
  function goto if include jmp jnz label len loop phi proc ret return signature sizeof struct switch type union var
  volatile while`);
const TYPE = /^(?:[iu](?:8|16|32|64)|f32|f64|u?int|float|ptr|va_list)$/;

/** With `isLedByWord`, any word that starts a line is a statement's. */
function sourceLanguage(isLedByWord: boolean): Extension {
  const token = (stream: StringStream): Token => {
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(QUOTED)) return "string";
    if (stream.match(NUMBER)) return "number";
    if (stream.match(/^[@$][\w.]+/)) return "labelName";
    if (!stream.match(/^%?\w+/)) return plainCharacter(stream);
    if (TYPE.test(stream.current())) return "typeName";
    if (SOURCE_WORDS.has(stream.current()) || (isLedByWord && startsLine(stream))) return "keyword";
    return stream.peek() === "(" ? "labelName" : null;
  };
  return StreamLanguage.define({ token, languageData: { commentTokens: { line: "#" } } });
}

/** With `dotsAreMacros`, a word such as `.if` is a statement and not a directive. */
function assemblyLanguage(dotsAreMacros: boolean): Extension {
  const token = (stream: StringStream): Token => {
    if (stream.match(/^(?:;|\/\/|[#@] |\/\*).*/)) return "comment";
    if (stream.match(QUOTED)) return "string";
    if (stream.match(NUMBER)) return "number";
    if (!stream.match(/^[\w.$@%]+/)) return plainCharacter(stream);
    if (!startsLine(stream)) return stream.current().startsWith(".L") ? "labelName" : null;
    if (stream.eat(":")) return "labelName";
    const isDirective = /^(?:[.%]|(?:section|global|extern|default|align\w*|format|public)$)/.test(stream.current());
    return isDirective && !dotsAreMacros ? "meta" : "keyword";
  };
  return StreamLanguage.define({ token, languageData: { commentTokens: { line: ";" } } });
}

export const assembly = assemblyLanguage(false);
const [macroAssembly, typed, statements] = [assemblyLanguage(true), sourceLanguage(false), sourceLanguage(true)];

export function languageOf(name: string, isLibrary: boolean): Extension {
  if (/\.(?:asm|s|inc)$/.test(name)) return macroAssembly;
  if (isLibrary) return library;
  return /\.(?:pasm|ssa)$/.test(name) ? typed : statements;
}

const COLOURED = ["keyword", "string", "escape", "number", "comment", "typeName", "labelName", "meta"] as const;

export const colours = syntaxHighlighting(
  HighlightStyle.define(COLOURED.map((name) => ({ tag: tags[name], class: `token-${name}` }))),
);
