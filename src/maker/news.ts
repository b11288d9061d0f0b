import { update } from './updates.js';

export interface Action {
  label: string;
  run(): void;
}

/** What the maker has to tell. It shows at the foot of the screen, wherever that is scrolled to. */
export const news = {
  /** What has just happened. It goes by itself. */
  toast: undefined as { text: string; action?: Action } | undefined,
  /** What went wrong, or was left out. These stay until they are dismissed. */
  notices: [] as { name: string; text: string }[],

  tell(text?: string, action?: Action): void {
    this.toast = text ? { text, action } : undefined;
    update();
  },

  notice(name: string, text: string): void {
    this.notices.push({ name, text });
    update();
  },

  dismiss(): void {
    this.notices = [];
    update();
  },
};
