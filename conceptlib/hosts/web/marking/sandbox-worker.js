// Python for one student's code. It can fetch nothing, so its first message brings all its files.
import { answerRequests, startPython } from "../runtime/start-python.js";

self.onmessage = ({ data: { places, files } }) => {
  self.fetch = async (address) => new Response(files.get(String(address)));
  const readNow = (address) => new FileReaderSync().readAsArrayBuffer(files.get(address));
  // The engine's pack has the homework's answers, which Python deletes from its own files.
  answerRequests(startPython(places, readNow).finally(() => files.delete(`${places.edition}engine.pack`)));
};
