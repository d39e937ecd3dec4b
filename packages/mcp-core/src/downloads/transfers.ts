export const MAX_TRANSFERS = { user: 32, link: 8 };

/** The files that one replica is sending, by link or as a resource. */
export interface Transfers {
  /** Gives the way to end it, or `undefined` if the user or the link has its most under way. */
  begin(userId: string, link?: string): (() => void) | undefined;
}

const byRuntime = new WeakMap<object, Transfers>();

/** One for each runtime, so that the bound holds over every kind of file. */
export function transfersOf(runtime: object): Transfers {
  const transfers = byRuntime.get(runtime) ?? createTransfers();
  byRuntime.set(runtime, transfers);
  return transfers;
}

function createTransfers(): Transfers {
  const linksByUser = new Map<string, (string | undefined)[]>();
  return {
    begin(userId, link) {
      const links = linksByUser.get(userId) ?? [];
      const isLinkBusy = link !== undefined && links.filter((other) => other === link).length >= MAX_TRANSFERS.link;
      if (isLinkBusy || links.length >= MAX_TRANSFERS.user) return undefined;
      links.push(link);
      linksByUser.set(userId, links);
      return () => {
        links.splice(links.indexOf(link), 1);
        if (links.length === 0) linksByUser.delete(userId);
      };
    },
  };
}
