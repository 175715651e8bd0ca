namespace Kinesprite.Native;

/// <summary>ks_result.</summary>
internal enum Result
{
    Ok,
    ErrorArgument,
    ErrorStaleActor,
    ErrorNotFound,
    ErrorBadPack,
    ErrorNewerPack,
    ErrorLimit,
    ErrorBadSave,
    ErrorNewerSave,
}

/// <summary>ks_kind.</summary>
internal enum Kind
{
    Page,
    Frame,
    Clip,
    Animation,
    Sound,
    Character,
    Skin,
    Slot,
    Input,
    Trigger,
}
