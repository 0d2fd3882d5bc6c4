// A plain file server that has the build under a sub-path, and nothing anywhere else.
import { createServer } from "node:http";
import sirv from "sirv";

const folder = "/some/folder";
const files = sirv(`${process.env.BUILD ?? "."}/dist`, { dev: true });

createServer((request, response) => {
  if (request.url?.startsWith(`${folder}/`)) {
    request.url = request.url.slice(folder.length);
    files(request, response);
  } else {
    response.writeHead(404).end();
  }
}).listen(Number(process.argv[2]), "127.0.0.1");
