/** Apart from the list, so that a first visit loads only this. */
export const FIRST_TABLE = {
    id: 'first-facet',
    name: 'First Facet',
    teaches: 'Swap two neighbours so that three of a kind stand in line.',
    board: 'RE-ER-RE',
    swaps: 3,
    solution: [[1, 0, 1, 1]],
};
