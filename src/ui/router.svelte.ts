import { addressOf, routeOf, type Route } from './routes.ts';

let current = $state.raw(routeOf(location.hash));

addEventListener('hashchange', () => (current = routeOf(location.hash)));

export const currentRoute = (): Route => current;

export function go(route: Parameters<typeof addressOf>[0]): void {
  location.hash = addressOf(route);
}
