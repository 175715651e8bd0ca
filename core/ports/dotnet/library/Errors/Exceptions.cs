namespace Kinesprite;

/// <summary>A call was made on an actor that has been removed.</summary>
public sealed class StaleActorException(string message) : InvalidOperationException(message);

/// <summary>A world has as many actors, packs or queued plays as it may.</summary>
public sealed class LimitException(string message) : InvalidOperationException(message);
