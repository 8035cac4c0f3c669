/** A player's figures over many games as JSON. */
import type { PlayerStats } from '../tournament/player-stats';
import type { QualityStats } from '../tournament/quality-stats';
import { qualityJson } from './grade-json';
import type { PlayerFigures } from './json-types/event';

export function statsJson(stats: PlayerStats, quality?: QualityStats): PlayerFigures {
  return {
    name: stats.name,
    games: stats.games,
    wins: stats.wins + stats.ties / 2,
    losses: stats.losses + stats.ties / 2,
    ties: stats.ties,
    finalPoints: stats.finalPoints,
    averageScore: stats.averageScore,
    turns: stats.turns,
    turnPoints: stats.turnPoints,
    scorePerTurn: stats.scorePerTurn,
    bingosPlayed: stats.bingosPlayed,
    bingosPerGame: stats.bingosPerGame,
    bingosMissed: stats.bingosMissed,
    turnsJudged: stats.turnsJudged,
    missedBingoRate: stats.missedBingoRate,
    playsChecked: stats.playsChecked,
    playsMisscored: stats.playsMisscored,
    accuracy: stats.accuracy,
    pointsGainedBySlips: stats.pointsGained,
    pointsLostBySlips: stats.pointsLost,
    moveQuality: quality && {
      ...qualityJson(quality, quality.gamesWithWinChances > 0),
      gamesGraded: quality.gamesGraded,
      gamesUngraded: quality.gamesUngraded,
      gamesByScore: quality.gamesByScore,
      gamesWithWinChances: quality.gamesWithWinChances,
      bingosUngraded: quality.bingosUngraded,
      bestMoveRate: quality.bestMoveRate,
      pointsLostPerTurn: quality.pointsLostPerTurn,
      winChanceLostPerGame: quality.winChanceLostPerGame,
    },
  };
}
