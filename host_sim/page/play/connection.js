// The line to the simulator: presses and taps go out as lines of text, and what has changed comes in.

import { language } from "../language.js";

const RETRY_MS = 1000;

let socket, sent;

export function send(line) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(line);
  sent += 1;
  document.body.dataset.ready = false;
}

// `onNews` gets what has changed, and the whole state.
export function connect(onNews, onLost) {
  const state = {};
  socket = new WebSocket(`ws://${location.host}/live?language=${language}`);
  sent = 0;
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    onNews(news, Object.assign(state, news));
    document.body.dataset.ready = state.view.ready && state.lines_received === sent;
  };
  socket.onclose = () => {
    document.body.dataset.ready = false;
    onLost();
    setTimeout(() => connect(onNews, onLost), RETRY_MS);
  };
}
