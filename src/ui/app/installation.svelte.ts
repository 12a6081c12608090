interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offer = $state.raw<InstallPrompt>();

addEventListener('beforeinstallprompt', (event) => (offer = event as InstallPrompt));
addEventListener('appinstalled', () => (offer = undefined));

/** The browser's offer to install the app. Only some browsers make one; the others have it in their menus. */
export const installation = {
  get isOffered(): boolean {
    return offer !== undefined;
  },
  accept(): void {
    void offer?.prompt();
    offer = undefined;
  },
};
