import { memo, type ReactElement } from 'react';
import { ROOF } from './layout.ts';

/** Each shape is its walls, its roof and its windows. */
const SHAPES = [
  [
    'M14 112h72v48H14zM68 88h9v20h-9z',
    'M7 116 50 83l43 33z',
    'M22 121h12v13H22zm44 0h12v13H66zM46 100h8v9h-8z',
  ],
  [
    'M35 104h30v56H35zM12 128h76v32H12z',
    'M31 107 50 76l19 31zM7 131l12-15h16v15zm86 0-12-15H65v15z',
    'M44 130v-12a6 6 0 0 1 12 0v12z',
  ],
  ['M30 101h40l11 59H19z', 'M25 104q3-21 25-21t25 21z', 'M45 109h10v10H45zM33 124h9v10h-9zm25 0h9v10h-9z'],
  [
    'M9 108h82v52H9zM22 80h8v14h-8z',
    'M4 112l17-24h58l17 24z',
    'M18 119h12v14H18zm26 0h12v14H44zm26 0h12v14H70zM45 96h10v9H45z',
  ],
  [
    'M17 110l13-16 20-7 20 7 13 16v50H17z',
    'M11 113l15-22 24-9 24 9 15 22-6 2-13-18-20-8-20 8-13 18z',
    'M44 104a6 6 0 1 0 12 0 6 6 0 0 0-12 0M27 120h14v13H27zm32 0h14v13H59z',
  ],
  [
    'M38 94h24v20H38zM11 120h78v40H11z',
    'M33 97 50 81l17 16zM5 124l14-16h62l14 16z',
    'M46 99h8v7h-8zM19 127h16v9H19zm23 0h16v9H42zm23 0h16v9H65z',
  ],
];

const COLOURS = 5;
const POLE_TOP = 68;

interface HouseProps {
  index: number;
  /** How far down its walls end. A crowded village has squat houses. */
  foot?: number;
}

/** The building under a vane. There are five colours to six shapes, so no two of the first thirty match. */
export const House = memo(function House({ index, foot = ROOF.height }: HouseProps): ReactElement {
  const [walls, roof, windows] = SHAPES[index % SHAPES.length];
  const scale = (foot - POLE_TOP) / (ROOF.height - POLE_TOP);
  const squash = scale < 1 ? `matrix(1 0 0 ${scale} 0 ${POLE_TOP * (1 - scale)})` : undefined;
  return (
    <g className="house" data-colour={index % COLOURS} transform={squash}>
      <path className="house-pole" d="M50 68v24" />
      <path className="house-walls" d={walls} />
      <path className="house-roof" d={roof} />
      <path className="house-windows" d={windows} />
    </g>
  );
});
