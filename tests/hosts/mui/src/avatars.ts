export const avatarOf = (name: string): string =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="hsl(${name.length * 70} 60 50)"/></svg>`;
