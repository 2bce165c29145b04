import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { codeOf } from "../../error-code";
import { StartError } from "../../start/start-error";

// The lock is a listening socket, because the system itself knows whether its process lives. A lock that goes
// stale by the clock would be stuck for a while after a kill, and be taken from a process that is only paused.

type Unlock = () => void;

const inUse = (folder: string): StartError =>
  new StartError(
    `Another Everypath process is using ${folder}. Stop it, and try again. ` +
      "A second server needs its own EVERYPATH_DATA, or a DATABASE_URL that both share.",
  );

async function listen(address: string): Promise<net.Server> {
  const server = net.createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), "listening");
  return server;
}

async function isHeld(address: string): Promise<boolean> {
  const socket = net.connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return codeOf(error) !== "ECONNREFUSED" && codeOf(error) !== "ENOENT";
  } finally {
    socket.destroy();
  }
}

/** Windows removes a named pipe when its process ends, so one name is enough. */
async function lockByPipe(folder: string): Promise<Unlock> {
  const name = createHash("sha256").update(fs.realpathSync.native(folder)).digest("hex");
  const server = await listen(`\\\\.\\pipe\\everypath-${name}`).catch((error) => {
    throw codeOf(error) === "EADDRINUSE" ? inUse(folder) : error;
  });
  return () => void server.close();
}

/** Each process listens under a name of its own and then looks for others, so of any two, one sees the other. */
async function lockBySocket(folder: string): Promise<Unlock> {
  const id = randomBytes(6).toString("hex");
  const own = `${id}.lock`;
  // A socket's path may have only about 100 bytes, so the folder is reached through a short link.
  const link = path.join(tmpdir(), `everypath-${id}`);
  fs.symlinkSync(folder, link);
  try {
    const server = await listen(path.join(link, own));
    const unlock = (): void => {
      fs.rmSync(path.join(folder, own), { force: true });
      server.close();
    };
    const others = fs.readdirSync(folder).filter((name) => /^[\da-f]{12}\.lock$/.test(name) && name !== own);
    const held = await Promise.all(others.map((name) => isHeld(path.join(link, name))));
    if (held.includes(true)) {
      unlock();
      throw inUse(folder);
    }
    for (const name of others) fs.rmSync(path.join(folder, name), { force: true });
    return unlock;
  } finally {
    fs.unlinkSync(link);
  }
}

/** Takes a folder for this process alone, until it unlocks it or ends in any way. */
export const lockFolder = (folder: string): Promise<Unlock> =>
  process.platform === "win32" ? lockByPipe(folder) : lockBySocket(folder);
