/** The newest answer to a question that is asked again whenever the state that it reads changes. */
export class Latest<T> {
  value = $state.raw<T>();
  isStale = $state(true);

  constructor(question: () => Promise<T | undefined>) {
    $effect(() => {
      let isCurrent = true;
      this.isStale = true;
      void question().then((answer) => {
        if (!isCurrent) return;
        this.value = answer;
        this.isStale = false;
      });
      return () => (isCurrent = false);
    });
  }
}
