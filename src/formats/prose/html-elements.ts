const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

/** Elements that begin and end a paragraph. */
export const BLOCKS =
  setOf(`address article aside blockquote body button caption center dd details dialog div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav ol option p
  pre section select summary table tbody td textarea tfoot th thead tr ul`);

/** Elements that hold no text of the page. */
export const UNSHOWN = setOf('style template xml colgroup col link base canvas rt rp annotation');

export const STRIKING = setOf('del s strike');

const INLINE =
  setOf(`a abbr b bdi bdo big br cite code del dfn em font i img ins kbd mark picture q s samp small source
  span strike strong sub sup tt u var wbr`);

export const HTML_ELEMENTS: ReadonlySet<string> = new Set([...BLOCKS, ...INLINE]);
