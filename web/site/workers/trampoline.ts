// CPython calls C through a small wasm-gc module, which crashes the tab on iOS and iPadOS 18
// (pyodide/pyodide#5428 and #5670). If that module cannot be built, it calls through JavaScript.

/** An iPad calls itself a Mac, and a worker cannot tell them apart. So this is all of WebKit. */
const isWebKit = (agent: string) => agent.includes("AppleWebKit") && !agent.includes("Chrome/");

/** Large modules are not worth searching. */
const isTrampoline = (bytes: BufferSource) =>
  bytes.byteLength < 4096 && new TextDecoder().decode(bytes).includes("trampoline_call");

/** Before Pyodide starts. */
export function spareWebKit(): void {
  if (!isWebKit(navigator.userAgent)) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (isTrampoline(bytes)) throw new WebAssembly.CompileError("wasm-gc is not to be trusted");
      return new Module(bytes);
    },
  });
}
