/** A sound that makes no progress for this long no longer holds up the game. */
const STALL = 5000;

/** Plays one sound at a time. */
export class Playback {
  playing = false;

  // One element for all sounds: once a tap has started it, iOS lets the computer use it too.
  #audio?: HTMLAudioElement;
  #watchdog?: number;

  play(address: string, ended: (worked: boolean) => void): void {
    const audio = (this.#audio ??= new Audio());
    const end = (worked = true): void => {
      this.stop();
      ended(worked);
    };
    const watch = (): void => {
      clearTimeout(this.#watchdog);
      if (this.playing) this.#watchdog = setTimeout(end, STALL);
    };
    audio.onended = () => end();
    audio.ontimeupdate = watch;
    audio.onerror = () => end(false);
    audio.src = address;
    this.playing = true;
    watch();
    audio.play().catch(({ name }: Error) => name === 'NotAllowedError' && end());
  }

  stop(): void {
    this.playing = false;
    this.#audio?.pause();
    clearTimeout(this.#watchdog);
  }
}
