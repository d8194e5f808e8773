// Python, off the page's own thread. The worker's name says where its files are.
import { answerRequests, startPython } from "./start-python.js";

function fetchNow(address) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", address, false);
  request.send();
  return request.response;
}

// This does not wait for a first message, which a page that is busy drawing itself would be slow to send.
answerRequests(startPython(JSON.parse(self.name), fetchNow));
