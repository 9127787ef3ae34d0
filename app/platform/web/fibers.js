// The functions that fiber.cpp and python.cpp import, as a library for Emscripten. The main loop and each
// fiber are calls into WebAssembly that can wait for a promise. Only one of them is awake at a time.
addToLibrary({
  $fibers: { inTurn: false, wakeMain: null, asleep: {} },

  $suspending: (call) => (WebAssembly.Suspending ? new WebAssembly.Suspending(call) : call),

  // C++ has a second stack in memory, whose pointer must follow each switch.
  $sleepUntilWoken__deps: ['$stackSave', '$stackRestore'],
  $sleepUntilWoken: async (arrange) => {
    const stack = stackSave();
    await new Promise(arrange);
    stackRestore(stack);
  },

  $callWithFibers__deps: ['$fibers', '$wasmTable'],
  $callWithFibers: async (pointer, argument) => {
    const call = wasmTable.get(pointer);
    if (!WebAssembly.Suspending) return call(argument);
    fibers.inTurn = true;
    const result = await WebAssembly.promising(call)(argument);
    fibers.inTurn = false;
    return result;
  },

  fibers_can_switch__deps: ['$fibers'],
  fibers_can_switch: () => fibers.inTurn,

  $resumeFiber__deps: ['$fibers', '$sleepUntilWoken', '$stackRestore', '$wasmTable'],
  $resumeFiber: (fiber, enter, stackTop) =>
    sleepUntilWoken((wake, fail) => {
      fibers.wakeMain = { wake, fail };
      if (fiber in fibers.asleep) return fibers.asleep[fiber]();
      stackRestore(stackTop);
      WebAssembly.promising(wasmTable.get(enter))(fiber).then(
        () => {
          delete fibers.asleep[fiber];
          fibers.wakeMain.wake();
        },
        (error) => fibers.wakeMain.fail(error),
      );
    }),

  $yieldFiber__deps: ['$fibers', '$sleepUntilWoken'],
  $yieldFiber: (fiber) =>
    sleepUntilWoken((wake) => {
      fibers.asleep[fiber] = wake;
      fibers.wakeMain.wake();
    }),

  // The whole program sleeps, so that the browser can deliver the worker's messages.
  $napForPython__deps: ['$fibers', '$sleepUntilWoken'],
  $napForPython: (run) =>
    sleepUntilWoken(async (wake) => {
      fibers.inTurn = false;
      await Module['host'].napForPython(run);
      fibers.inTurn = true;
      wake();
    }),

  nap_for_python__deps: ['$suspending', '$napForPython'],
  nap_for_python: '=suspending(napForPython)',
  fiber_resume__deps: ['$suspending', '$resumeFiber'],
  fiber_resume: '=suspending(resumeFiber)',
  fiber_yield__deps: ['$suspending', '$yieldFiber'],
  fiber_yield: '=suspending(yieldFiber)',
});
