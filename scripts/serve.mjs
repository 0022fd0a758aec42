// Serves a folder on loopback as a plain static host would: under a sub-path, and with no special headers.
import { createServer } from "node:http";
import sirv from "sirv";

const PATH = "/gridglow/";

/** Port 0 takes any that is free. */
export async function serve(folder, port = 0) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(PATH)) return response.writeHead(302, { location: PATH }).end();
    request.url = request.url.slice(PATH.length - 1);
    return files(request, response);
  });
  await new Promise((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { server, close, url: `http://127.0.0.1:${server.address().port}${PATH}` };
}
