// A worker. Its timers keep their pace in a hidden tab, where a page's all but stop.
addEventListener('message', ({ data }) => setTimeout(() => postMessage(null), data));
