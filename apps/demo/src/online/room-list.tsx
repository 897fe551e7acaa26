import type { ReactNode } from 'react';
import { closeDialog, openGame } from '../shell/navigation.js';
import { roomQuery } from './game-server.js';
import { forgetRoom, useKeptRooms } from './kept-rooms.js';

/** This browser's online games. */
export function RoomList(): ReactNode {
  function open(room: string): void {
    openGame(roomQuery(room));
    closeDialog();
  }
  return (
    <ul>
      {useKeptRooms().map(({ room, title, friend }) => (
        <li key={room}>
          <button className="link" onClick={() => open(room)}>{`${title} ${friend}`}</button>
          <button className="link" aria-label={`Forget ${title}`} onClick={() => forgetRoom(room)}>
            Forget
          </button>
        </li>
      ))}
    </ul>
  );
}
