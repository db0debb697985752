import type { SolvedSetup } from '../rules/puzzle.ts';

/** The named tables in playing order, which is that of their difficulty as bench/grade.ts measures it. Each is trimmed. */
// prettier-ignore
export const TABLES: readonly (SolvedSetup & { id: string })[] = [
  {
    id: 'first-facet',
    board: 'RE-ER-RE',
    swaps: 3,
    solution: [[1, 0, 1, 1]],
  },
  {
    id: 'side-by-side',
    board: 'STS-TST',
    swaps: 2,
    solution: [[1, 1, 0, 1]],
  },
  {
    id: 'landslip',
    board: '.OO.-DODD',
    swaps: 2,
    solution: [[1, 0, 1, 1]],
  },
  {
    id: 'high-five',
    board: '.QSQ.-SSQSS',
    swaps: 2,
    solution: [[1, 2, 0, 2]],
  },
  {
    id: 'cornerstone',
    board: 'DR..-DR..-RDRR',
    swaps: 2,
    solution: [[2, 0, 2, 1]],
  },
  {
    id: 'chain-letter',
    board: '.SS.-.OOS-TOTT',
    swaps: 2,
    solution: [[2, 0, 2, 1]],
  },
  {
    id: 'one-two',
    board: '.TT.-.SE.-SESE-SSTS',
    swaps: 3,
    solution: [[2, 1, 1, 1], [3, 2, 3, 3]],
  },
  {
    id: 'quiet-move',
    board: 'RDR-RDD',
    swaps: 3,
    solution: [[0, 0, 0, 1], [1, 0, 0, 0]],
  },
  {
    id: 'chimney',
    board: 'D.-DS-SD-DR-DR-RS-RR-SR',
    swaps: 4,
    solution: [[2, 0, 2, 1], [7, 0, 7, 1], [6, 1, 5, 1]],
  },
  {
    id: 'two-heaps',
    board: '.SE.SS.-.RS.ER.-.SR.SR.-EER.REE',
    swaps: 5,
    solution: [[1, 1, 1, 2], [3, 4, 3, 5], [3, 4, 3, 5], [1, 4, 0, 4]],
  },
  {
    id: 'four-in-hand',
    board: '.RE.-TETT-RERR',
    swaps: 3,
    solution: [[1, 0, 1, 1], [2, 1, 1, 1]],
  },
  {
    id: 'necklace',
    board: 'EEREOEOE-RRORREOO',
    swaps: 5,
    solution: [[1, 2, 0, 2], [1, 2, 1, 3], [0, 5, 0, 6], [1, 5, 0, 5]],
  },
  {
    id: 'harlequin',
    board: 'RDRD-DRDR-RDRD-DRDR-RDRD-DRDR',
    swaps: 5,
    solution: [[0, 0, 0, 1], [5, 2, 4, 2], [3, 2, 3, 3], [5, 1, 4, 1]],
  },
  {
    id: 'seven-sisters',
    board: 'RDTTOSS-EEDSDOO-ETRQRQQ',
    swaps: 9,
    solution: [[1, 1, 0, 1], [0, 0, 0, 1], [1, 3, 1, 4], [2, 3, 2, 4], [2, 1, 1, 1], [2, 4, 1, 4]],
  },
  {
    id: 'staircase',
    board: '.....O-....ET-...ETE-..TSET-.EOSES-TTEEOT',
    swaps: 6,
    solution: [[2, 4, 1, 4], [4, 4, 4, 5], [5, 1, 4, 1], [5, 2, 5, 3]],
  },
  {
    id: 'little-crown',
    board: 'T...T-T.S.T-SRTRS-TSSRS',
    swaps: 4,
    solution: [[2, 2, 2, 3], [2, 3, 2, 4], [3, 0, 2, 0]],
  },
  {
    id: 'avalanche',
    board: '...OD-..SDO-.SOQD-SOSQD-SSDSS-DODQO',
    swaps: 4,
    solution: [[1, 3, 1, 4], [4, 2, 3, 2], [5, 1, 5, 2]],
  },
  {
    id: 'double-cross',
    board: '.E..E.-TDTEET-DTETTR-TDERET-TEDRDT',
    swaps: 6,
    solution: [[4, 3, 4, 4], [2, 5, 1, 5], [2, 0, 1, 0], [4, 0, 4, 1]],
  },
  {
    id: 'the-bridge',
    board: 'D....R-TD..RD-DT..RD-DR..DR-RTSRSS',
    swaps: 7,
    solution: [[2, 4, 2, 5], [1, 4, 1, 5], [1, 0, 1, 1], [4, 2, 4, 3], [4, 1, 3, 1]],
  },
  {
    id: 'fools-gold',
    board: '..T..-.QTQ.-QTEQQ-TEQET',
    swaps: 4,
    solution: [[1, 2, 1, 3], [3, 2, 2, 2], [3, 2, 2, 2]],
  },
  {
    id: 'pyramid',
    board: '...E...-..ERE..-.TTETT.-TERTRET',
    swaps: 6,
    solution: [[3, 1, 2, 1], [3, 2, 2, 2], [3, 2, 2, 2], [3, 4, 2, 4]],
  },
  {
    id: 'chalice',
    board: 'E.....E-E.....E-TE...ET-TRQEQRT-RTEQETR-EQRQRQE',
    swaps: 8,
    solution: [[4, 0, 4, 1], [5, 1, 5, 2], [5, 4, 5, 5], [4, 5, 4, 6], [5, 2, 4, 2]],
  },
  {
    id: 'patience',
    board: '.EE.-ESSQ-SSES-SQQS',
    swaps: 5,
    solution: [[3, 2, 2, 2], [3, 2, 3, 3], [2, 2, 1, 2], [3, 1, 2, 1]],
  },
  {
    id: 'crossroads',
    board: '..R..-..D..-.RDR.-SDSDS-RSDSR',
    swaps: 4,
    solution: [[4, 0, 3, 0], [4, 4, 3, 4], [4, 2, 3, 2]],
  },
  {
    id: 'mountain-pass',
    board: 'Q......Q-QS....OD-OO....DD-OEE..QTO-QES..TED-EOSDEEOE-OEOSTQTT-EQSDEDTT',
    swaps: 15,
    solution: [
      [5, 0, 5, 1], [7, 0, 7, 1], [3, 5, 3, 6], [5, 6, 4, 6], [7, 3, 7, 4], [6, 0, 5, 0], [7, 5, 6, 5],
      [6, 7, 5, 7], [5, 6, 5, 7], [7, 6, 6, 6],
    ],
  },
  {
    id: 'tiara',
    board: '...R...-.S.D.S.-DRDRDRD-DSRDRSD-SDRDRDS',
    swaps: 7,
    solution: [[4, 0, 4, 1], [4, 5, 4, 6], [2, 1, 1, 1], [2, 5, 1, 5], [2, 3, 1, 3]],
  },
  {
    id: 'butterfly',
    board: 'O...O-QS.SQ-QSQSQ-SQOQS-OQOQO',
    swaps: 7,
    solution: [[4, 0, 4, 1], [1, 3, 1, 4], [2, 3, 1, 3], [3, 0, 3, 1], [4, 3, 4, 4]],
  },
  {
    id: 'cathedral',
    board: 'T..S..T-R.TQT.R-TSSESST-RSSTSSR-SQQTQQS-TRTQTRT-RTQTQTR-RQEQEQR',
    swaps: 13,
    solution: [
      [4, 0, 3, 0], [2, 2, 2, 3], [3, 6, 2, 6], [5, 5, 5, 6], [3, 0, 2, 0], [5, 0, 5, 1], [7, 2, 6, 2],
      [7, 2, 7, 3],
    ],
  },
  {
    id: 'ziggurat',
    board: '...EE...-..TSSE..-..ROSR..-.TOOTTE.-.TOSEOR.-TOROERSR-TROOSRTR',
    swaps: 12,
    solution: [
      [5, 5, 5, 6], [6, 0, 6, 1], [5, 1, 5, 2], [6, 1, 5, 1], [4, 4, 4, 5], [4, 3, 4, 4], [6, 5, 5, 5],
      [6, 4, 5, 4],
    ],
  },
  {
    id: 'treasury',
    board: 'EEDEEDEE-TEDTTDET-DDRTTRDD-STSEESTS-ESRSSRSE-TDREERDT-SETEETES-EDESSEDE',
    swaps: 19,
    solution: [
      [6, 0, 5, 0], [4, 0, 4, 1], [7, 1, 6, 1], [5, 0, 5, 1], [4, 7, 3, 7], [4, 6, 4, 7], [6, 6, 6, 7],
      [6, 5, 6, 6], [6, 1, 6, 2], [7, 3, 6, 3], [7, 4, 6, 4], [5, 1, 4, 1],
    ],
  },
  {
    id: 'rainbow',
    board: 'RTESRT-TESRTE-ESRTES-SRTESR',
    swaps: 13,
    solution: [
      [1, 0, 0, 0], [2, 0, 1, 0], [3, 1, 2, 1], [2, 2, 1, 2], [3, 4, 2, 4], [2, 2, 2, 3], [3, 5, 2, 5],
      [3, 4, 2, 4], [3, 2, 3, 3],
    ],
  },
  {
    id: 'battlements',
    board: 'E.O.O.E-T.E.E.T-TSOSOST-OEOEOEO-TOESEOT',
    swaps: 8,
    solution: [[4, 1, 3, 1], [3, 4, 3, 5], [4, 5, 3, 5], [4, 4, 4, 5], [3, 2, 3, 3], [4, 2, 3, 2]],
  },
  {
    id: 'rose-window',
    board: '..DTD..-.TRQRT.-.QRQRQ.-DDSTSDD-QSQDQSQ-SDRQRDS-TDTSTDT',
    swaps: 15,
    solution: [
      [3, 1, 2, 1], [4, 1, 3, 1], [5, 2, 4, 2], [4, 1, 3, 1], [5, 3, 4, 3], [5, 6, 4, 6], [5, 4, 4, 4],
      [4, 4, 3, 4], [6, 0, 5, 0], [6, 2, 5, 2], [6, 5, 5, 5],
    ],
  },
  {
    id: 'crown-jewels',
    board: 'TTRSQROE-DEESQORE-RSEQSQOQ-RDSSTDOQ-OTRSDSDD-OTOTSDQQ-ROTSSQRE-DOSQQOOE',
    swaps: 25,
    solution: [
      [0, 5, 0, 6], [4, 2, 3, 2], [4, 4, 4, 5], [1, 1, 1, 2], [4, 1, 3, 1], [4, 0, 4, 1], [5, 1, 4, 1],
      [5, 1, 4, 1], [6, 0, 5, 0], [7, 6, 6, 6], [6, 2, 6, 3], [7, 5, 6, 5], [6, 4, 5, 4], [5, 4, 4, 4],
      [4, 3, 4, 4], [6, 1, 6, 2], [7, 1, 7, 2],
    ],
  },
];
