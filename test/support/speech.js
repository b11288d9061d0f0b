// A real speech synthesizer for Chromium, which plays into nothing.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { installedEngine, launchOptions } from '../../scripts/browsers.mjs';

const isInstalled =
  installedEngine() === 'chromium' && !spawnSync('speech-dispatcher', ['-v']).error;

export const withVoices = {
  skip: !isInstalled && 'needs Chromium and speech-dispatcher with eSpeak NG',
};

const CONFIG = `AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
`;

/** A browser with voices, which closes when the test ends. */
export async function launchSpeaking(test) {
  const home = mkdtempSync(join(tmpdir(), 'speech-'));
  const socket = join(home, 'socket');
  const settings = join(home, '.config/speech-dispatcher');
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'speechd.conf'), CONFIG);
  writeFileSync(join(home, '.libao'), 'default_driver=null\n');
  const daemon = spawn('speech-dispatcher', ['-s', '-t', '0', '-c', 'unix_socket', '-S', socket], {
    env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home },
    stdio: 'ignore',
  });
  for (let waits = 0; !existsSync(socket) && waits < 200; waits++) await sleep(50);

  const options = launchOptions('chromium');
  const browser = await puppeteer.launch({
    ...options,
    args: [...options.args, '--enable-speech-dispatcher'],
    env: { ...process.env, SPEECHD_ADDRESS: `unix_socket:${socket}` },
  });
  test.after(async () => {
    await browser.close();
    daemon.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  return browser;
}
